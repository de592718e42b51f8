file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
recreo_library(support_gui WIDGETS SOURCES ${sources} PUBLIC support_core controller_arcade SDL2::SDL2)
