<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-cvgame-save">
    <comment>cvgame save</comment>
    <comment xml:lang="fr">Partie de cvgame</comment>
    <icon name="cvgame"/>
    <glob pattern="*.cvgame"/>
  </mime-type>
</mime-info>
