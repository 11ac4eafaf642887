name: Data Storage
like: apPower
icon: database
system:
  description: <p>You can keep data and play it back. One AP holds a gigabyte, which is 20 APs of data, and each further AP doubles that. The GM may ask for more than this power to search it in depth.</p><p>Use it to store something. What you have stored is listed among your running powers, and ending one erases it. A genome is about 3 GB, and a person's memories are 3,000 GB or more.</p><p><strong>Ruling.</strong> What you have stored is added up in whole megabytes, and no one thing counts for more than a million.</p>
  aps: 1
  sphere: mental
  link: will
  baseCost: 20
  factorCost: 1
  group: alteration
  mental: true
  action: standard
  reach: self
  several: true
  values:
    room: "aps + (lowTech ? 0 : 19) + 4 * increased"
    fresh: amount * (kilobytes / 1024 + megabytes + 1024 * gigabytes + 1048576 * terabytes)
    data: dataAps((counted + fresh) / 1024)
  choices:
    amount: { name: Size, style: number, picked: 1 }
    unit: { name: In, picked: gigabytes, options: { kilobytes, megabytes, gigabytes, terabytes } }
  effects:
    - { tell: The store holds this much., measure: data, aps: room }
    - { count: storedMb, when: data <= room, start: "min(1000000, fresh)" }
    - { tell: It does not fit., when: data > room }
  evolutions:
    lowTech: { kind: limitation, base: -19, text: The store holds just its own APs of data. }
    increased:
      name: Increased Capacity
      kind: bonus
      factor: 1
      most: 10
      text: Each purchase holds 4 more APs of data.
    noTransfer:
      kind: limitation
      factor: -1
      text: What you store cannot be copied elsewhere.
      narration: It cannot be copied out.
