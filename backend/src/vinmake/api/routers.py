from vinmake.api import cards, events, files, lookups, mails, people, rfqs, web, workflows

ROUTERS = [module.router for module in (cards, events, files, lookups, mails, people, rfqs, workflows, web)]
"""The routes that every host serves."""
