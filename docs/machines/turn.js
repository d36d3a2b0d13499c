import { createMachine } from "xstate";

export const machine = createMachine({
  "id": "turn",
  "initial": "ready",
  "on": {
    "call.*": {
      "actions": "moveCall"
    },
    "stop": {
      "target": ".stopping",
      "actions": "stopFor"
    }
  },
  "states": {
    "recalling": {
      "on": {
        "recalled": "ready"
      }
    },
    "ready": {
      "on": {
        "hold": "held",
        "recall": "recalling",
        "model.started": {
          "target": "model.calling",
          "actions": "openModelCall"
        },
        "compaction.started": {
          "target": "model.compacting",
          "actions": "openModelCall"
        }
      }
    },
    "held": {
      "entry": "waitFor step",
      "exit": "waitFor",
      "on": {
        "go": "ready"
      }
    },
    "model": {
      "initial": "calling",
      "states": {
        "calling": {},
        "compacting": {}
      },
      "on": {
        "model.answered": {
          "target": "completed",
          "actions": "closeModelCall"
        },
        "model.asked": [
          {
            "guard": "allReady",
            "target": "tools.executing",
            "actions": "takeCalls"
          },
          {
            "target": "tools",
            "actions": "takeCalls"
          }
        ],
        "model.paused": [
          {
            "guard": "mayContinue",
            "target": "ready",
            "actions": [
              "closeModelCall",
              "count continuations"
            ]
          },
          {
            "target": "#turn.stopping",
            "actions": "stopFor"
          }
        ],
        "model.invalid": [
          {
            "guard": "mayRepair",
            "target": "ready",
            "actions": "assign"
          },
          {
            "target": "#turn.stopping",
            "actions": "stopFor"
          }
        ],
        "model.cut": {
          "target": "ready",
          "actions": "closeModelCall"
        },
        "compaction.done": {
          "target": "ready",
          "actions": "assign"
        },
        "model.failed": [
          {
            "guard": "mayCompact",
            "target": "ready",
            "actions": [
              "assign",
              "count overflows"
            ]
          },
          {
            "guard": "overflowed",
            "target": "#turn.stopping",
            "actions": "stopFor"
          },
          {
            "guard": "mayRetry",
            "target": "backoff",
            "actions": [
              "assign",
              "count failures"
            ]
          },
          {
            "guard": "mayFailOver",
            "target": "ready",
            "actions": [
              "closeModelCall",
              "failOver"
            ]
          },
          {
            "guard": "retryable",
            "target": "#turn.stopping",
            "actions": "stopFor"
          },
          {
            "target": "#turn.stopping",
            "actions": "stopFor"
          }
        ]
      }
    },
    "backoff": {
      "exit": "assign",
      "on": {
        "backoff.over": "ready"
      }
    },
    "tools": {
      "initial": "sorting",
      "states": {
        "sorting": {
          "always": [
            {
              "guard": "callsAre executing",
              "target": "executing"
            },
            {
              "guard": "callsAre approval",
              "target": "approval"
            },
            {
              "guard": "callsAre judging",
              "target": "judging"
            },
            {
              "guard": "callsAre unknown_outcome",
              "target": "unknown_outcome"
            },
            {
              "guard": "callsAre children",
              "target": "children"
            },
            {
              "target": "#turn.ready"
            }
          ]
        },
        "approval": {
          "tags": "asking",
          "always": {
            "guard": "not callsAre approval",
            "target": "sorting"
          },
          "entry": "waitFor approval",
          "exit": "waitFor"
        },
        "judging": {
          "always": {
            "guard": "not callsAre judging",
            "target": "sorting"
          }
        },
        "executing": {
          "tags": "executing",
          "always": [
            {
              "guard": "callsAre settled",
              "target": "#turn.ready"
            },
            {
              "guard": "not callsAre executing",
              "target": "sorting"
            }
          ]
        },
        "unknown_outcome": {
          "always": {
            "guard": "not callsAre unknown_outcome",
            "target": "sorting"
          },
          "entry": "waitFor unknown_outcome",
          "exit": "waitFor"
        },
        "children": {
          "always": {
            "guard": "not callsAre children",
            "target": "sorting"
          },
          "entry": "waitFor children",
          "exit": "waitFor"
        }
      }
    },
    "stopping": {
      "tags": "stopping",
      "entry": "sendTo",
      "on": {
        "stop": {},
        "model.cut": {
          "actions": "closeModelCall"
        }
      },
      "initial": "grace",
      "states": {
        "grace": {
          "tags": "grace",
          "always": {
            "guard": "not writing",
            "target": "closing"
          },
          "on": {
            "grace.over": "closing"
          }
        },
        "closing": {
          "tags": "closing",
          "always": {
            "guard": "allClosed",
            "target": "#turn.stopped"
          }
        }
      }
    },
    "completed": {
      "type": "final"
    },
    "stopped": {
      "type": "final"
    }
  }
});
