#include "tests/support/trainer/Crowd.h"

#include "model/arcade/Random.h"

#include <algorithm>

namespace recreo::test {

void addCrowd(const TestPokedex &folder, int trainers, int maps)
{
    constexpr int nests = 20;
    constexpr int legs = 3;
    constexpr int objectives = 5;
    const int stock = 1 + trainers / maps / 10;
    const auto nameOfMap = [maps](int map) { return "Map" + QString::number(map % maps); };
    Random random(trainers);

    for (int map = 0; map < maps; ++map) {
        folder.addMap(nameOfMap(map));
        folder.write("Mapas/" + nameOfMap(map) + "/metadata",
                     QString("TiempoChequeoDeadlock=%1\nBatalla=1\nalgoritmo=%2\nquantum=%3\nretardo=10\n")
                         .arg(map % 5 * 1000)
                         .arg(map % 2 == 0 ? "RR" : "SRDF")
                         .arg(map % 5 + 1));
        for (int nest = 0; nest < nests; ++nest) {
            QList<int> levels(stock);
            std::ranges::generate(levels, [&] { return random.between(1, 99); });
            folder.addNest(nameOfMap(map), QChar('A' + nest) + QString("pet"),
                           QString("%1;%2").arg(nest * 5).arg(nest * 7 % nests * 5), levels);
        }
    }
    for (int trainer = 0; trainer < trainers; ++trainer) {
        QStringList itinerary;
        for (int leg = 0; leg < legs; ++leg) {
            QStringList wanted;
            while (wanted.size() < objectives) {
                wanted << QChar('A' + random.below(nests));
                wanted.removeDuplicates();
            }
            itinerary << nameOfMap(trainer + leg) + ':' + wanted.join(',');
        }
        folder.addTrainer("T" + QString::number(trainer), itinerary, 3);
    }
}

} // namespace recreo::test
