"""A desktop client for American Civil War wargames.

The command line and the file formats are the public interface; every module is internal.
"""

__version__ = "0.1.0"
