find_package(PkgConfig REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET GLOBAL cpp-httplib)

recreo_library(controller_web PUBLIC view_web controller_cli Qt6::Network PRIVATE PkgConfig::httplib)
recreo_program(recreo-web main.cpp controller_web)
