# Simulated: recorded from fakepve, not from a real Proxmox VE cluster.
interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://pve.test:8006/api2/json/cluster/resources?type=vm
  response:
    body:
      string: '{"data": [{"id": "qemu/100", "type": "qemu", "node": "pve1", "name":
        "web", "vmid": 100, "status": "running", "template": 0, "cpu": 0.02, "mem":
        67108864, "memhost": 67108864, "disk": 0, "diskread": 0, "diskwrite": 0, "netin":
        0, "netout": 0, "maxdisk": 0, "maxmem": 536870912, "maxcpu": 1, "uptime":
        0}, {"id": "qemu/101", "type": "qemu", "node": "pve1", "name": "db", "vmid":
        101, "status": "stopped", "template": 0, "cpu": 0, "mem": 0, "memhost": 0,
        "disk": 0, "diskread": 0, "diskwrite": 0, "netin": 0, "netout": 0, "maxdisk":
        0, "maxmem": 536870912, "maxcpu": 1, "uptime": 0}]}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://pve.test:8006/api2/json/nodes/pve1/qemu/101/status/current
  response:
    body:
      string: '{"data": {"vmid": 101, "name": "db", "status": "stopped", "cpus": 1,
        "cpu": 0, "mem": 0, "memhost": 0, "disk": 0, "diskread": 0, "diskwrite": 0,
        "netin": 0, "netout": 0, "maxdisk": 0, "maxmem": 536870912, "uptime": 0, "serial":
        0, "qmpstatus": "stopped", "clipboard": null, "balloon": 536870912, "agent":
        0, "ha": {"managed": 0}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://pve.test:8006/api2/json/nodes/pve1/qemu/101/config
  response:
    body:
      string: '{"data": {"name": "db", "digest": "54b23413f4e505d9d94a9338f8a17426a77a765d"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://pve.test:8006/api2/json/nodes/pve1/qemu/101/status/current
  response:
    body:
      string: '{"data": {"vmid": 101, "name": "db", "status": "stopped", "cpus": 1,
        "cpu": 0, "mem": 0, "memhost": 0, "disk": 0, "diskread": 0, "diskwrite": 0,
        "netin": 0, "netout": 0, "maxdisk": 0, "maxmem": 536870912, "uptime": 0, "serial":
        0, "qmpstatus": "stopped", "clipboard": null, "balloon": 536870912, "agent":
        0, "ha": {"managed": 0}}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://pve.test:8006/api2/json/nodes/pve1/qemu/101/config
  response:
    body:
      string: '{"data": {"name": "db", "digest": "54b23413f4e505d9d94a9338f8a17426a77a765d"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: POST
    uri: https://pve.test:8006/api2/json/nodes/pve1/qemu/101/status/start
  response:
    body:
      string: '{"data": "UPID:pve1:000003E8:00001B58:6B2E83F3:qmstart:101:root@pam!tests:"}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://pve.test:8006/api2/json/nodes/pve1/tasks/UPID%3Apve1%3A000003E8%3A00001B58%3A6B2E83F3%3Aqmstart%3A101%3Aroot%40pam%21tests%3A/status
  response:
    body:
      string: '{"data": {"upid": "UPID:pve1:000003E8:00001B58:6B2E83F3:qmstart:101:root@pam!tests:",
        "node": "pve1", "pid": 1000, "pstart": 7000, "starttime": 1798210547, "type":
        "qmstart", "id": "101", "user": "root@pam!tests", "status": "stopped", "exitstatus":
        "OK", "tokenid": "tests"}}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: https://pve.test:8006/api2/json/nodes/pve1/tasks/UPID%3Apve1%3A000003E8%3A00001B58%3A6B2E83F3%3Aqmstart%3A101%3Aroot%40pam%21tests%3A/log?start=0&limit=5000
  response:
    body:
      string: '{"data": [{"n": 1, "t": "TASK OK"}]}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
version: 1
