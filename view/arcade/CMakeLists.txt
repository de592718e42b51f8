recreo_library(view_arcade WIDGETS PUBLIC model_arcade PRIVATE Qt6::Svg SDL2::SDL2)
recreo_resources(view_arcade arcade)
