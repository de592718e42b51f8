recreo_library(model_arcade PUBLIC translations PRIVATE Qt6::Sql)
recreo_resources(model_arcade migrations)
