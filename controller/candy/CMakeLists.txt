recreo_library(controller_candy WIDGETS PUBLIC controller_arcade view_candy PRIVATE Qt6::Concurrent)
