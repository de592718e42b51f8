recreo_library(support_core PUBLIC model_arcade Qt6::Test)
recreo_library(support_headless SOURCES main.cpp PUBLIC support_core)
