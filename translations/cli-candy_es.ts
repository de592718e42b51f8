<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>LevelCommands</name>
    <message>
        <source>A level file.</source>
        <translation>Un archivo de niveles.</translation>
    </message>
    <message>
        <source>Where to write it. By default, the standard output.</source>
        <translation>Dónde escribirlo. Si se omite, la salida estándar.</translation>
    </message>
    <message>
        <source>List only names that hold this text.</source>
        <translation>Lista solo los nombres que contienen este texto.</translation>
    </message>
    <message>
        <source>Print an array of level objects.</source>
        <translation>Imprime una lista JSON de niveles.</translation>
    </message>
    <message>
        <source>Leave only the file&apos;s levels, in its order. Deletes the others.</source>
        <translation>Deja solo los niveles del archivo, en su orden. Elimina los demás.</translation>
    </message>
    <message>
        <source>List the stored Candy levels.</source>
        <translation>Lista los niveles de Candy guardados.</translation>
    </message>
    <message>
        <source>Report every fault in a level file.</source>
        <translation>Informa cada error de un archivo de niveles.</translation>
    </message>
    <message>
        <source>Add all the levels of a file, or none.</source>
        <translation>Agrega todos los niveles de un archivo, o ninguno.</translation>
    </message>
    <message>
        <source>Write the stored levels as a level file.</source>
        <translation>Escribe los niveles guardados como un archivo de niveles.</translation>
    </message>
    <message>
        <source>No level has “%1” in its name.</source>
        <translation>Ningún nivel tiene «%1» en su nombre.</translation>
    </message>
    <message>
        <source>There are no levels. Add some with &quot;recreo levels import&quot;, or in the window.</source>
        <translation>No hay niveles. Agrégalos con &quot;recreo levels import&quot; o desde la ventana.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln level(s), with no faults.</source>
        <translation>
            <numerusform>%Ln nivel, sin errores.</numerusform>
            <numerusform>%Ln niveles, sin errores.</numerusform>
        </translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Importando</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>No se importó nada.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Exportando</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Leyendo</translation>
    </message>
</context>
</TS>
