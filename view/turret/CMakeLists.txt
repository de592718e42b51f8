recreo_library(view_turret WIDGETS PUBLIC model_turret view_realtime)
recreo_resources(view_turret turret)
