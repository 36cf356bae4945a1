"""What a cassette may hold."""

import re

from vcr.serializers import yamlserializer

LABEL = "# Simulated: recorded from fakepve, not from a real Proxmox VE cluster.\n"

TOKEN_ID = "root@pam!tests"
TOKEN_SECRET = "7d0c9a52-1f6e-4b38-9c41-5a2e8b7f3d10"
TOKEN = f"{TOKEN_ID}={TOKEN_SECRET}"
PASSWORD = "throw-away-passphrase"


class LabelledYaml:
    deserialize = staticmethod(yamlserializer.deserialize)

    @staticmethod
    def serialize(cassette):
        return LABEL + yamlserializer.serialize(cassette)


def filter_request(request):
    # The fake listens on another port each time.
    request.uri = re.sub(r"^https://[^/]+", "https://pve.test:8006", request.uri)
    request.headers = (
        {"content-type": kind} if (kind := request.headers.get("content-type")) else {}
    )
    if request.body:
        secret = rb"\b((?:\w*password|tfa-challenge|otp)=)[^&]*"
        request.body = re.sub(secret, rb"\1FILTERED", request.body)
    return request


def filter_response(response):
    body = response["body"]["string"].replace(TOKEN_SECRET.encode(), b"FILTERED")
    secret = rb'("(?:ticket|CSRFPreventionToken|\w*password)":\s*)"(?:[^"\\]|\\.)*"'
    response["body"]["string"] = re.sub(secret, rb'\1"FILTERED"', body)
    response["headers"] = {
        name: values
        for name, values in response["headers"].items()
        if name.lower() == "content-type"
    }
    return response


VCR_CONFIG = {
    "before_record_request": filter_request,
    "before_record_response": filter_response,
    "decode_compressed_response": True,
    "match_on": ["method", "path", "query", "body"],
}
