#include "model/candy/bots/Playouts.h"

#include "model/candy/bots/Strategies.h"
#include "model/candy/engine/Recorder.h"

namespace recreo::candy {

Tally playOut(const Level &level, Bot bot, Random game)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2"))
        return playOutWithAvx2(level, bot, game);
#endif
    return playUnobserved(level, bot, game);
}

Transcript transcribe(const Level &level, Bot bot, Random game)
{
    Recorder recorder(level);
    playGame(level, bot, game, recorder);
    return recorder.take();
}

} // namespace recreo::candy
