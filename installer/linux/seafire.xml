<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-seafire">
    <comment>Seafire preset</comment>
    <comment xml:lang="de">Seafire-Preset</comment>
    <comment xml:lang="ja">Seafire プリセット</comment>
    <sub-class-of type="application/json"/>
    <icon name="seafire"/>
    <glob pattern="*.seafire"/>
  </mime-type>
</mime-info>
