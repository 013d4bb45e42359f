"""The map on the screen: the camera, the terrain's tiles, the counters and the lights."""
