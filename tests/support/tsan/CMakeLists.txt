add_library(qt_handoffs OBJECT QtHandoffs.cpp)
set_target_properties(qt_handoffs PROPERTIES AUTOMOC OFF)
target_link_libraries(qt_handoffs PRIVATE Qt6::Core)

file(READ QtHandoffs.cpp source)
string(REGEX MATCHALL "__wrap_[A-Za-z0-9_]+" wrappers "${source}")
list(TRANSFORM wrappers REPLACE "^__wrap_" "LINKER:--wrap=")
target_link_options(qt_handoffs INTERFACE ${wrappers})
