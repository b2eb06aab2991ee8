<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gguf">
    <comment>GGUF model</comment>
    <magic><match type="string" offset="0" value="GGUF"/></magic>
    <glob pattern="*.gguf"/>
  </mime-type>
  <mime-type type="application/x-token-playground-scenes">
    <comment>Token Playground scenes</comment>
    <comment xml:lang="es">Escenas de Token Playground</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.scenes"/>
  </mime-type>
</mime-info>
