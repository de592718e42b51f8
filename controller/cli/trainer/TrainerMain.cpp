#include "controller/cli/trainer/Programs.h"

int main(int argc, char **argv)
{
    return recreo::trainer::runProgram(argc, argv, recreo::trainer::trainerCommand);
}
