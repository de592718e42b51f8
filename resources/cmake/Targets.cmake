# The few functions that every folder's CMakeLists.txt is written with.

# Adds a folder that not every feature has.
function(recreo_add_folder folder)
    file(GLOB found CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    if(found)
        add_subdirectory(${folder})
    endif()
endfunction()

function(recreo_use_precompiled_header target widgets)
    if(widgets)
        target_precompile_headers(${target} REUSE_FROM precompiled_widgets)
    else()
        target_precompile_headers(${target} REUSE_FROM precompiled_core)
    endif()
endfunction()

# AUTOMOC does not run again when a glob finds a new file, but does when an included script changes.
function(recreo_watch_source_list target)
    get_target_property(sources ${target} SOURCES)
    file(CONFIGURE OUTPUT sources/${target}.cmake CONTENT "# ${sources}\n")
    include(${CMAKE_CURRENT_BINARY_DIR}/sources/${target}.cmake)
endfunction()

# recreo_library(name [WIDGETS] [SOURCES file...] [PUBLIC library...] [PRIVATE library...])
#
# A library of the sources in and under the current folder, but for each program's main file.
# Its headers are visible only to targets that link it, so an include across layers or games fails.
function(recreo_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg WIDGETS "" "SOURCES;PUBLIC;PRIVATE")
    if(NOT arg_SOURCES)
        file(GLOB_RECURSE arg_SOURCES CONFIGURE_DEPENDS *.cpp *.h)
        list(FILTER arg_SOURCES EXCLUDE REGEX "(/m|M)ain\\.cpp$")
    endif()
    add_library(${name} STATIC ${arg_SOURCES})
    recreo_watch_source_list(${name})

    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    cmake_path(GET folder PARENT_PATH parent)
    set(root ${PROJECT_BINARY_DIR}/include/${name})
    file(MAKE_DIRECTORY ${root}/${parent})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${root}/${folder} SYMBOLIC)
    target_include_directories(${name} PUBLIC ${root})

    target_link_libraries(${name} PUBLIC Qt6::Core ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    if(arg_WIDGETS)
        target_link_libraries(${name} PUBLIC Qt6::Widgets)
    endif()
    recreo_use_precompiled_header(${name} ${arg_WIDGETS})
endfunction()

# recreo_program(name main-file library...)
function(recreo_program name main)
    add_executable(${name} ${main})
    set_target_properties(${name} PROPERTIES AUTOMOC OFF)
    target_link_libraries(${name} PRIVATE ${ARGN})
    install(TARGETS ${name})
    set_property(GLOBAL APPEND PROPERTY RECREO_PROGRAMS ${name})
endfunction()

# Embeds resources/<folder>/x in a library, as ":/<folder>/x".
function(recreo_resources target folder)
    set(base ${PROJECT_SOURCE_DIR}/resources)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${base}/${folder}/*)
    string(MAKE_C_IDENTIFIER ${folder} name)
    qt_add_resources(${target} ${name} PREFIX / BASE ${base} FILES ${files})
endfunction()

# Generates the function `name`, which collects what each <game>::<function>() returns.
function(recreo_join_games target name header element function games)
    set(declarations "")
    set(calls "")
    foreach(game IN LISTS games)
        string(APPEND declarations "namespace ${game} { ${element} ${function}(); }\n")
        string(APPEND calls "    all.push_back(${game}::${function}());\n")
    endforeach()
    file(CONFIGURE OUTPUT ${function}.cpp @ONLY CONTENT [[
#include "@header@"
namespace recreo {
@declarations@
std::vector<@element@> @name@()
{
    std::vector<@element@> all;
@calls@    return all;
}
} // namespace recreo
]])
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
endfunction()
