<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>io.github.recreio.Recreio</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Recreio</name>
  <name xml:lang="pt_BR">Recreio</name>
  <summary>Draw, battle over the network and solve ice mazes</summary>
  <summary xml:lang="pt_BR">Desenhe, batalhe pela rede e resolva labirintos de gelo</summary>
  <developer_name>The Recreio contributors</developer_name>
  <developer_name xml:lang="pt_BR">Colaboradores do Recreio</developer_name>
  <description>
    <p>Recreio is one window with three things to do, for pupils, teachers and families. It needs no internet.</p>
    <p xml:lang="pt_BR">O Recreio é uma janela com três atividades, para alunos, professores e famílias. Não precisa de internet.</p>
    <p>Paint is a simple drawing program whose shapes stay objects that move, scale and turn about their centre of mass.</p>
    <p xml:lang="pt_BR">O Desenho é um programa simples em que as formas continuam sendo objetos, que se movem, mudam de tamanho e giram em torno do centro de massa.</p>
    <p>Battle is a game of creatures, fought in rounds against the computer or a friend on the same network.</p>
    <p xml:lang="pt_BR">A Batalha é um jogo de criaturas, em rodadas, contra o computador ou um amigo na mesma rede.</p>
    <p>Maze is a puzzle on ice that melts behind you, with 30 levels, hints, a daily puzzle, endless play, and an editor of levels and packs.</p>
    <p xml:lang="pt_BR">O Labirinto é um quebra-cabeça sobre gelo que derrete atrás de você, com 30 níveis, dicas, desafio do dia, jogo sem fim e editor de níveis e de pacotes.</p>
  </description>
  <launchable type="desktop-id">io.github.recreio.Recreio.desktop</launchable>
  <provides>
    <binary>recreio</binary>
    <mediatype>application/x-recreio</mediatype>
    <mediatype>application/x-recreio-pack</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
    <content_attribute id="social-chat">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
