<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.recreo.Recreo</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Recreo</name>
  <summary>Play five games, and build your own levels</summary>
  <summary xml:lang="es">Juega a cinco juegos y crea tus propios niveles</summary>
  <description>
    <p>Recreo holds a match-3 game, a brick breaker, a turret shooter, a story told as a bullet hell, and a simulator of scheduling and deadlock. While you build a match-3 level, bots play it and show how hard it is.</p>
    <p xml:lang="es">Recreo reúne un juego de combinar tres, un rompebloques, una torreta, una historia contada entre lluvias de balas y un simulador de planificación e interbloqueos. Mientras creas un nivel de caramelos, unos bots lo juegan y te muestran su dificultad.</p>
    <p>The story, Heavenless, is for ages 16 and up. It deals with miscarriage, overmedication and psychosis.</p>
    <p xml:lang="es">La historia, Heavenless, es para mayores de 16 años. Trata sobre la pérdida de un embarazo, la sobremedicación y la psicosis.</p>
  </description>
  <launchable type="desktop-id">org.recreo.Recreo.desktop</launchable>
  <provides>
    <binary>recreo</binary>
    <binary>recreo-web</binary>
    <binary>mapa</binary>
    <binary>entrenador</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">moderate</content_attribute>
    <content_attribute id="drugs-narcotics">mild</content_attribute>
  </content_rating>
</component>
