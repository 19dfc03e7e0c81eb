FROM mambaorg/micromamba:2 AS micromamba

FROM python:3.12-slim-bookworm AS base
COPY --from=micromamba /bin/micromamba /usr/local/bin/micromamba
ENV BRAIN_HOME=/var/lib/brain BRAIN_CACHE=/var/cache/brain PATH=/opt/brain/bin:$PATH

FROM base AS build
COPY . /source
# The wheel's build fetches Node and builds the web app.
RUN python -m venv /opt/brain && pip install --no-cache-dir --constraint /source/requirements.lock '/source[supabase]'

FROM base
COPY --from=build /opt/brain /opt/brain
RUN useradd --system --create-home brain && install -d -o brain "$BRAIN_HOME" "$BRAIN_CACHE"
USER brain
RUN for group in pdf poppler ocr; do python -m vinmake.toolchain "$group" true || exit; done
ENTRYPOINT ["brain"]
CMD ["serve", "--host", "0.0.0.0"]
