<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>recreo::breakout::BreakoutCommands</name>
    <message>
        <source>An LBreakout set, or one that Recreo exported.</source>
        <translation>Una colección de LBreakout o una exportada por Recreo.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>Escribe JSON.</translation>
    </message>
    <message>
        <source>Add sets of levels to Bricks.</source>
        <translation>Agrega colecciones de niveles a Ladrillos.</translation>
    </message>
    <message>
        <source>List the levels of Bricks.</source>
        <translation>Lista los niveles de Ladrillos.</translation>
    </message>
    <message>
        <source>Reading sets</source>
        <translation>Leyendo colecciones</translation>
    </message>
</context>
<context>
    <name>recreo::breakout::SetPrinter</name>
    <message>
        <source>Set</source>
        <translation>Colección</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N.º</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
</context>
</TS>
