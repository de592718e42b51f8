file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
recreo_library(view_cli SOURCES ${sources} PUBLIC model_arcade)

foreach(game IN LISTS RECREO_GAMES)
    recreo_add_folder(${game})
endforeach()
