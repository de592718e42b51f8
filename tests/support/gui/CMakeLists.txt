recreo_library(support_gui WIDGETS SOURCES main.cpp PUBLIC support_core)
