recreo_library(model_candy PUBLIC model_arcade PRIVATE Qt6::Concurrent)
recreo_resources(model_candy candy/levels)
