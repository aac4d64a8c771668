"""The official client's Watch, with its models, as most Python controllers use it."""

import sys

from kubernetes import client, config, watch


def main(namespace: str) -> None:
    config.load_kube_config()
    pods: dict[str, object] = {}
    for event in watch.Watch().stream(client.CoreV1Api().list_namespaced_pod, namespace):
        if not pods:
            print("watching", flush=True)
        pods[event["object"].metadata.uid] = event["object"]


if __name__ == "__main__":
    main(*sys.argv[1:])
