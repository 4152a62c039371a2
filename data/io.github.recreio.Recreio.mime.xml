<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-recreio">
    <comment>Recreio drawing</comment>
    <comment xml:lang="pt_BR">Desenho do Recreio</comment>
    <sub-class-of type="application/zip"/>
    <icon name="io.github.recreio.Recreio"/>
    <magic priority="70">
      <match type="string" offset="0" value="PK\003\004">
        <match type="string" offset="30" value="mimetypeapplication/x-recreio"/>
      </match>
    </magic>
    <glob pattern="*.recreio"/>
  </mime-type>
  <mime-type type="application/x-recreio-pack">
    <comment>Pack of Recreio levels</comment>
    <comment xml:lang="pt_BR">Pacote de níveis do Recreio</comment>
    <sub-class-of type="text/plain"/>
    <icon name="io.github.recreio.Recreio"/>
    <glob pattern="*.gelo"/>
  </mime-type>
</mime-info>
