#pragma once

#include "tests/support/core/Program.h"

#include <QDir>
#include <QTemporaryDir>

namespace recreo::test {

/// A Pokedex in a temporary folder. Every test program of Trainer builds its inputs with it.
class TestPokedex {
public:
    QString root() const { return m_folder.path(); }
    QString path(const QString &inside) const { return m_folder.filePath(inside); }
    void write(const QString &inside, const QString &text) const { writeFile(path(inside), text.toUtf8()); }
    QStringList files(const QString &inside) const
    {
        return QDir(path(inside)).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name);
    }

    /// With no delay, and a check at each block.
    void addMap(const QString &name, const QString &scheduler = "algoritmo=RR\nquantum=3", int battles = 1) const
    {
        write("Mapas/" + name + "/metadata",
              QString("TiempoChequeoDeadlock=0\nBatalla=%1\nretardo=0\n%2\n").arg(battles).arg(scheduler));
        write(QString("Mapas/%1/medalla-%1.jpg").arg(name), "medal of " + name);
    }

    /// Its identifier is its species' initial.
    void addNest(const QString &map, const QString &species, const QString &position,
                 const QList<int> &levels = {10}) const
    {
        const QString folder = "Mapas/" + map + "/PokeNests/" + species + '/';
        write(folder + "metadata", "Tipo=Normal\nPosicion=" + position + "\nIdentificador=" + species.front() + '\n');
        for (int index = 0; index < levels.size(); ++index) {
            write(folder + species + QString("%1.dat").arg(index + 1, 3, 10, QChar('0')),
                  QString("Nivel=%1\nfrom %2\n").arg(levels[index]).arg(map));
        }
    }

    /// Each leg is as in "Cove:A,B". The itinerary is on line 3, and the objectives follow it.
    void addTrainer(const QString &name, const QStringList &legs, int lives = 1) const
    {
        QStringList maps;
        QString objectives;
        for (const QString &leg : legs) {
            maps << leg.section(':', 0, 0);
            objectives += "obj[" + maps.last() + "]=[" + leg.section(':', 1) + "]\n";
        }
        write("Entrenadores/" + name + "/metadata", "nombre=" + name + "\nsimbolo=" + name.front() + "\nhojaDeViaje=[" +
                                                        maps.join(',') + "]\n" + objectives +
                                                        QString("vidas=%1\n").arg(lives));
    }

    /// The map "Cove", where Alba, of level 30, beats Brisa, of level 20.
    void addCove(int battles = 1) const
    {
        addMap("Cove", "algoritmo=RR\nquantum=3", battles);
        addNest("Cove", "Alba", "3;1", {30});
        addNest("Cove", "Brisa", "1;3", {20});
    }

private:
    QTemporaryDir m_folder;
};

} // namespace recreo::test
