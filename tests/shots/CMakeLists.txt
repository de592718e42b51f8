# Stages the scenes of docs/images. ./dev screenshots runs it.
list(TRANSFORM RECREO_FEATURES APPEND /*.cpp OUTPUT_VARIABLE patterns)
file(GLOB sources CONFIGURE_DEPENDS ${patterns})
add_executable(shots ${sources})
recreo_watch_source_list(shots)
set_target_properties(shots PROPERTIES OUTPUT_NAME screenshots RUNTIME_OUTPUT_DIRECTORY ..) # Beside the other test programs.
target_link_libraries(shots PRIVATE support_gui games)
foreach(feature IN LISTS RECREO_FEATURES)
    target_link_libraries(shots PRIVATE $<TARGET_NAME_IF_EXISTS:support_${feature}>)
endforeach()
recreo_use_precompiled_header(shots TRUE)
