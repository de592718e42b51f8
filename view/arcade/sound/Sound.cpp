#include "view/arcade/sound/Sound.h"

#include <QStringList>

#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace recreo {
namespace {

float hertzOf(QStringView note)
{
    const qsizetype letter = u"C D EF G A B"_s.indexOf(note.front());
    if (letter < 0 || !note.back().isDigit())
        qFatal("A tune has the unknown note %s", qPrintable(note.toString()));
    const int accidental = int(note.contains(u'#')) - int(note.contains(u'b'));
    const qsizetype semitonesFromA4 = 12 * (note.back().digitValue() - 4) + letter + accidental - 9;
    return 440 * std::exp2(float(semitonesFromA4) / 12);
}

QStringList stepsOf(const Track &track)
{
    return QString(track.steps).replace(u'|', u' ').simplified().split(u' ');
}

void addTrack(Sound &tones, const Track &track, qsizetype length, float stepSeconds)
{
    const QStringList steps = stepsOf(track);
    for (qsizetype index = 0; index < length; ++index) {
        const qsizetype place = index % steps.size();
        if (steps[place] == "-"_L1 || steps[place] == "."_L1)
            continue;
        qsizetype held = 1;
        while (steps.value(place + held) == "-"_L1)
            ++held;
        for (const QString &note : steps[place].split(u'+')) {
            Tone tone = track.instrument;
            tone.delaySeconds += float(index) * stepSeconds;
            if (note != "x"_L1) {
                tone.hertz = hertzOf(note);
                tone.seconds = std::max(tone.seconds, float(held) * stepSeconds);
            }
            tones.push_back(tone);
        }
    }
}

} // namespace

Arrangement arrange(const Tune &tune)
{
    qsizetype length = 0;
    for (const Track &track : tune.tracks)
        length = std::max(length, stepsOf(track).size());

    const float stepSeconds = 60 / tune.stepsPerMinute;
    Arrangement arrangement{{}, float(length) * stepSeconds};
    for (const Track &track : tune.tracks)
        addTrack(arrangement.tones, track, length, stepSeconds);
    std::ranges::stable_sort(arrangement.tones, {}, &Tone::delaySeconds);
    return arrangement;
}

Sound jingle(float stepsPerMinute, const Tone &instrument, const QString &steps)
{
    return arrange({stepsPerMinute, {{instrument, steps}}}).tones;
}

} // namespace recreo
