recreo_library(view_realtime WIDGETS PUBLIC model_realtime view_arcade SDL2::SDL2)
