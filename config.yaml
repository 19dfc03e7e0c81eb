# How Brain is deployed. These are the defaults; to change one, copy this file into BRAIN_HOME, or name a
# file in BRAIN_CONFIG. Each key can also be a variable, such as BRAIN_DATABASE_URL.
# Company details, people and rates are not here: they are edited in the app.

# A Postgres 15 or newer that has the pgvector, pg_trgm and unaccent extensions, connected in session mode.
# Brain keeps its tables in a schema named `brain`. With no URL, Brain runs its own Postgres in BRAIN_HOME.
# database_url: postgresql://brain:password@localhost:5432/brain

# Where mail, tech packs and quotations are kept, each under its sha256. Every worker must see this folder.
# A relative path is inside BRAIN_HOME.
# files_folder: files

# A folder of the factory's own workflows, one Python file each.
# workflows_folder: workflows

# Where `brain service bom` runs, to read tech packs on another machine. It needs the same database, files
# folder and secret.key. Both sides need the same token, of at least 16 characters.
# bom_url: http://10.0.0.5:8421
# service_token: a-long-random-secret

# Where `brain service knowledge` runs, to store, index and search mail there. It needs the same as the BOM service.
# knowledge_url: http://10.0.0.5:8422

# Keeps the files in a private bucket of Supabase Storage, in place of files_folder. It needs the `supabase` extra,
# and the project's secret key.
# supabase_url: https://your-project.supabase.co
# supabase_key: sb_secret_...
# supabase_bucket: brain

# Tracing is off until one of these two names a service. Spans hold names, times and token counts.
# otel_url: http://localhost:6006/v1/traces
# otel_headers: {Authorization: Basic ...}
# langsmith_key: lsv2_...
# langsmith_url: https://api.smith.langchain.com
# langsmith_project: brain
# Adds what steps and models were given and gave, unless it bears costs.
# trace_content: false

# Where Google is reached. Change these only for a proxy or a test.
# gmail_api_url: https://gmail.googleapis.com
# google_consent_url: https://accounts.google.com/o/oauth2/v2/auth
# google_token_url: https://oauth2.googleapis.com/token
