# From the repository's root: docker build -f deploy/Dockerfile -t jobwarden:0.1.0 .
# Debian, not Alpine: google-re2 has no wheels for musl.
FROM python:3.11-slim-bookworm AS build
WORKDIR /source
COPY deploy/requirements.txt deploy/install.sh deploy/
COPY pyproject.toml README.md LICENSE ./
COPY monitor monitor
RUN sh deploy/install.sh /opt/jobwarden

FROM python:3.11-slim-bookworm
COPY --from=build /opt/jobwarden /opt/jobwarden
ENV PYTHONPATH=/opt/jobwarden PYTHONUNBUFFERED=1 PATH=/opt/jobwarden/bin:/usr/local/bin:/usr/bin:/bin
USER 65532:65532
EXPOSE 9477
ENTRYPOINT ["python3", "-m", "monitor"]
CMD ["run", "--listen=0.0.0.0:9477"]
