recreo_library(view_trainer WIDGETS PUBLIC view_arcade model_trainer)
recreo_resources(view_trainer trainer/art)
