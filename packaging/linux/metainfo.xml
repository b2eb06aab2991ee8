<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tokenplayground.TokenPlayground</id>
  <name>Token Playground</name>
  <summary>See how a language model reads and picks tokens</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Token Playground shows the tokens of a prompt, a sampler chain whose stages are dragged into
      order, and a live chart of the candidates for each token of the output. It works offline.
    </p>
  </description>
  <launchable type="desktop-id">org.tokenplayground.TokenPlayground.desktop</launchable>
  <provides>
    <binary>token-playground</binary>
    <mediatype>application/x-gguf</mediatype>
    <mediatype>application/x-token-playground-scenes</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
