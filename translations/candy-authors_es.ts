<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Author</name>
    <message>
        <source>That name is taken. If it is yours, enter its key. If not, choose another.</source>
        <translation>Ese nombre ya está en uso. Si es tuyo, ingresa su clave. Si no, elige otro.</translation>
    </message>
    <message>
        <source>This site holds up to %1 names, and is full. Ask its administrator to release one.</source>
        <translation>Este sitio admite hasta %1 nombres y está lleno. Pide a quien lo administra que libere uno.</translation>
    </message>
    <message>
        <source>That level is not yours, so you can only copy it.</source>
        <translation>Ese nivel no es tuyo, así que solo puedes copiarlo.</translation>
    </message>
    <message>
        <source>That level is on the path now, so you can only copy it.</source>
        <translation>Ese nivel ahora está en el caminito, así que solo puedes copiarlo.</translation>
    </message>
    <message>
        <source>That level has been deleted.</source>
        <translation>Ese nivel fue eliminado.</translation>
    </message>
    <message>
        <source>You can have up to %1 levels. Delete one to make room.</source>
        <translation>Puedes tener hasta %1 niveles. Elimina uno para hacer lugar.</translation>
    </message>
</context>
<context>
    <name>recreo::candy::AuthorsDialog</name>
    <message>
        <source>Web authors</source>
        <translation>Autores de la web</translation>
    </message>
    <message>
        <source>Each name on the level pages belongs to whoever has its key. Release a name if its owner lost the key.</source>
        <translation>Cada nombre de las páginas de niveles es de quien tiene su clave. Libera un nombre si su dueño perdió la clave.</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>Filtrar por nombre</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Release name…</source>
        <translation>Liberar nombre…</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n level(s)</source>
        <translation>
            <numerusform>%1 · %n nivel</numerusform>
            <numerusform>%1 · %n niveles</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody holds a name. Run recreo-web to let people build levels in a browser.</source>
        <translation>Nadie tiene un nombre. Ejecuta recreo-web para que la gente cree niveles en un navegador.</translation>
    </message>
    <message>
        <source>No name matches the filter.</source>
        <translation>Ningún nombre coincide con el filtro.</translation>
    </message>
    <message>
        <source>Release this name?</source>
        <translation>¿Liberar este nombre?</translation>
    </message>
    <message>
        <source>The key of “%1” will stop working. Whoever signs in with the name next takes it, with its levels and drafts.</source>
        <translation>La clave de «%1» dejará de funcionar. La próxima persona que ingrese con ese nombre se quedará con él, con sus niveles y con sus borradores.</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Liberar</translation>
    </message>
</context>
</TS>
