<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Player</name>
    <message>
        <source>Enter a valid name: it cannot be empty or only spaces.</source>
        <translation>Ingresa un nombre válido: no puede estar vacío ni tener solo espacios.</translation>
    </message>
    <message>
        <source>Use a name of at most %1 characters.</source>
        <translation>Usa un nombre de %1 caracteres como máximo.</translation>
    </message>
    <message>
        <source>Another player has that name. Choose a different one.</source>
        <translation>Otro jugador tiene ese nombre. Elige uno distinto.</translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message>
        <source>%1 is damaged or is not a Recreo database. It was left untouched. Restore a copy, or move it away to start afresh.</source>
        <translation>%1 está dañado o no es una base de datos de Recreo. No se modificó. Restaura una copia, o muévelo a otro lugar para empezar de cero.</translation>
    </message>
    <message>
        <source>%1 comes from a newer release. It was left untouched. Update Recreo to open it.</source>
        <translation>%1 es de una versión más nueva. No se modificó. Actualiza Recreo para abrirlo.</translation>
    </message>
    <message>
        <source>Cannot write to %1. Check its permissions, its folder and the disk.</source>
        <translation>No se puede escribir en %1. Revisa sus permisos, su carpeta y el disco.</translation>
    </message>
    <message>
        <source>Cannot write to %1: the disk is full. Free some space and try again.</source>
        <translation>No se puede escribir en %1: el disco está lleno. Libera espacio y reintenta.</translation>
    </message>
    <message>
        <source>Another program keeps %1 locked. Close it and try again.</source>
        <translation>Otro programa mantiene bloqueado %1. Ciérralo y reintenta.</translation>
    </message>
    <message>
        <source>%1 refused a request: %2</source>
        <translation>%1 rechazó una operación: %2</translation>
    </message>
</context>
</TS>
