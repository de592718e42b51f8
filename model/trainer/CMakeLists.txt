recreo_library(model_trainer PUBLIC model_arcade Qt6::Network PRIVATE Qt6::Concurrent)
recreo_resources(model_trainer trainer/pokedex)
