<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>recreo::candy::LabCommands</name>
    <message numerus="yes">
        <source>%Ln level(s) could not be tuned, and stayed the same.</source>
        <translation>
            <numerusform>%Ln level could not be tuned, and stayed the same.</numerusform>
            <numerusform>%Ln levels could not be tuned, and stayed the same.</numerusform>
        </translation>
    </message>
</context>
</TS>
