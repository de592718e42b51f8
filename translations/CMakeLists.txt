# Joins each language's catalogues into one embedded file, ":/translations/recreo_<language>.qm".
foreach(language en es)
    file(GLOB catalogues CONFIGURE_DEPENDS *_${language}.ts)
    set(joined ${CMAKE_CURRENT_BINARY_DIR}/recreo_${language}.qm)
    add_custom_command(OUTPUT ${joined} COMMAND Qt6::lrelease -silent ${catalogues} -qm ${joined} DEPENDS ${catalogues})
    list(APPEND compiled ${joined})
endforeach()

file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(translations STATIC ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
set_target_properties(translations PROPERTIES AUTOMOC OFF)
target_link_libraries(translations PRIVATE Qt6::Core)
qt_add_resources(translations catalogues PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
