<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Command</name>
    <message>
        <source>%1 is missing.</source>
        <translation>Falta %1.</translation>
    </message>
    <message>
        <source>Unexpected argument &quot;%1&quot;.</source>
        <translation>Sobra el argumento «%1».</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>No se pudo escribir la salida.</translation>
    </message>
    <message>
        <source>Try &quot;%1 --help&quot;.</source>
        <translation>Prueba con «%1 --help».</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>Comandos, cada uno con su propio --help:</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>No existe el comando «%1».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a command after it.</source>
        <translation>A «%1» debe seguirle un comando.</translation>
    </message>
</context>
<context>
    <name>recreo::Invocation</name>
    <message>
        <source>Keep all data in this folder.</source>
        <translation>Guarda todos los datos en esta carpeta.</translation>
    </message>
    <message>
        <source>Speak English or Spanish.</source>
        <translation>Usa inglés o español.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1 admite un número entero de %2 a %3, no «%4».</translation>
    </message>
    <message>
        <source>--lang takes en or es, not &quot;%1&quot;.</source>
        <translation>--lang admite en o es, no «%1».</translation>
    </message>
    <message>
        <source>--data-dir needs the name of a folder.</source>
        <translation>--data-dir necesita el nombre de una carpeta.</translation>
    </message>
</context>
</TS>
