recreo_library(view_candy WIDGETS PUBLIC view_arcade model_candy)
recreo_resources(view_candy candy/art)
