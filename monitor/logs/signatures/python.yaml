- name: python-exception
  code: user-code-error
  breadth: 9
  pattern: '^(?:[A-Za-z_]\w*\.)*(?:[A-Z]\w*)?(?:Error|Exception)(?:: |:?$)'
  summary: the training program raised an exception
- name: traceback
  weight: fact
  traceback: opens
  pattern: 'Traceback \(most recent call last\):$'
  summary: a traceback begins
