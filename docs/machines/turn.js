import { createMachine } from "xstate";

export const machine = createMachine({
  "id": "turn",
  "initial": "ready",
  "on": {
    "call.allowed": {
      "actions": "moveCall"
    },
    "call.gated": {
      "actions": "moveCall"
    },
    "call.approved": {
      "actions": "moveCall"
    },
    "call.queued": {
      "actions": "moveCall"
    },
    "call.started": {
      "actions": "moveCall"
    },
    "call.waiting": {
      "actions": "moveCall"
    },
    "call.lost": {
      "actions": "moveCall"
    },
    "call.repeated": {
      "guard": "safeToRepeat",
      "actions": "moveCall"
    },
    "call.settled": {
      "actions": "moveCall"
    },
    "handed.over": {
      "guard": "allClosed",
      "target": ".completed",
      "actions": "stopFor"
    },
    "stop": {
      "target": ".stopping",
      "actions": "stopFor"
    }
  },
  "states": {
    "guarding": {
      "exit": "assign",
      "on": {
        "guarded": "ready",
        "input.refused": {
          "target": "#turn.stopping",
          "actions": "stopFor"
        },
        "permit.awaited": {
          "target": "#turn.permit",
          "actions": "assign"
        },
        "budget.exhausted": {
          "target": "#turn.stopping",
          "actions": "assign"
        }
      }
    },
    "recalling": {
      "on": {
        "recalled": "ready",
        "recall.failed": {
          "target": "#turn.stopping",
          "actions": "stopFor"
        }
      }
    },
    "ready": {
      "on": {
        "hold": "held",
        "calls.returned": {
          "target": "tools",
          "actions": "takeCalls"
        },
        "relieve": {
          "actions": "relieve"
        },
        "reroute": {
          "actions": "assign"
        },
        "recall": "recalling",
        "check": {
          "target": "guarding",
          "actions": "assign"
        },
        "input.refused": {
          "target": "#turn.stopping",
          "actions": "stopFor"
        },
        "clear": {
          "target": "clearing",
          "actions": "assign"
        },
        "model.started": {
          "target": "model.calling",
          "actions": "openModelCall"
        },
        "compaction.started": {
          "target": "model.compacting",
          "actions": "openModelCall"
        },
        "compaction.needless": "completed",
        "code.started": {
          "target": "code.working",
          "actions": "noteCode"
        },
        "person.answered": "completed",
        "route.unusable": {
          "target": "#turn.stopping",
          "actions": "stopFor"
        },
        "context.too_large": {
          "target": "#turn.stopping",
          "actions": "stopFor"
        },
        "budget.exhausted": {
          "target": "#turn.stopping",
          "actions": "assign"
        }
      }
    },
    "clearing": {
      "exit": "assign",
      "on": {
        "cleared": "ready",
        "permit.awaited": {
          "target": "#turn.permit",
          "actions": "assign"
        },
        "route.unusable": {
          "target": "#turn.stopping",
          "actions": "stopFor"
        },
        "budget.exhausted": {
          "target": "#turn.stopping",
          "actions": "assign"
        }
      }
    },
    "permit": {
      "exit": "assign",
      "on": {
        "wait.over": "ready"
      }
    },
    "held": {
      "tags": "held",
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
              "assign",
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
        "model.refused": {
          "target": "#turn.stopping",
          "actions": "stopFor"
        },
        "output.refused": {
          "target": "#turn.stopping",
          "actions": "stopFor"
        },
        "handoff.refused": {
          "target": "#turn.stopping",
          "actions": "stopFor"
        },
        "model.truncated": {
          "target": "stopping",
          "actions": "stopFor"
        },
        "budget.exhausted": {
          "target": "#turn.stopping",
          "actions": "assign"
        },
        "model.cut": {
          "target": "ready",
          "actions": "closeModelCall"
        },
        "relieve": {
          "target": "ready",
          "actions": "relieve"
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
              "noteFailure",
              "count overflows"
            ]
          },
          {
            "guard": "mayShrink",
            "target": "ready",
            "actions": "relieve"
          },
          {
            "guard": "overflowed",
            "target": "#turn.stopping",
            "actions": "stopFor"
          },
          {
            "guard": "mayRetry",
            "target": "backoff",
            "actions": "goOn retry"
          },
          {
            "guard": "mayFailOver",
            "target": "ready",
            "actions": "goOn failover"
          },
          {
            "guard": "retryable",
            "target": "#turn.stopping",
            "actions": "stopFor"
          },
          {
            "guard": "mayRelieve",
            "target": "ready",
            "actions": "relieve"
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
        "wait.over": "ready"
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
              "guard": "callsAre question",
              "target": "question"
            },
            {
              "guard": "callsAre result",
              "target": "result"
            },
            {
              "target": "#turn.ready"
            }
          ]
        },
        "approval": {
          "always": {
            "guard": "not callsAre approval",
            "target": "sorting"
          },
          "entry": "waitFor approval",
          "exit": "waitFor",
          "on": {
            "approval.denied": {
              "guard": "cancelsOnDenial",
              "target": "#turn.stopping",
              "actions": "stopFor"
            },
            "approval.expired": {
              "guard": "cancelsOnDenial",
              "target": "#turn.stopping",
              "actions": "stopFor"
            }
          }
        },
        "judging": {
          "tags": "starting",
          "on": {
            "hold": "held"
          },
          "always": {
            "guard": "not callsAre judging",
            "target": "sorting"
          }
        },
        "held": {
          "tags": "held",
          "entry": "waitFor step",
          "exit": "waitFor",
          "on": {
            "go": "sorting"
          },
          "always": {
            "guard": "noneToStart",
            "target": "sorting"
          }
        },
        "executing": {
          "tags": [
            "starting",
            "executing"
          ],
          "on": {
            "hold": "held"
          },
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
        "question": {
          "always": {
            "guard": "not callsAre question",
            "target": "sorting"
          },
          "entry": "waitFor question",
          "exit": "waitFor"
        },
        "result": {
          "always": {
            "guard": "not callsAre result",
            "target": "sorting"
          },
          "entry": "waitFor result",
          "exit": "waitFor"
        },
        "children": {
          "always": {
            "guard": "not callsAre children",
            "target": "sorting"
          },
          "entry": "waitFor child",
          "exit": "waitFor"
        }
      }
    },
    "code": {
      "initial": "sorting",
      "on": {
        "call.settled": {
          "actions": "takeResult"
        },
        "code.moved": {
          "actions": "noteCode"
        },
        "code.played": {
          "actions": "takeSteps"
        },
        "code.returned": "completed",
        "code.failed": {
          "target": "stopping",
          "actions": "stopFor"
        },
        "budget.exhausted": {
          "target": "#turn.stopping",
          "actions": "assign"
        },
        "approval.denied": {
          "guard": "cancelsOnDenial",
          "target": "#turn.stopping",
          "actions": "stopFor"
        },
        "approval.expired": {
          "guard": "cancelsOnDenial",
          "target": "#turn.stopping",
          "actions": "stopFor"
        }
      },
      "states": {
        "sorting": {
          "always": [
            {
              "guard": "codeIs working",
              "target": "working"
            },
            {
              "guard": "codeIs approval",
              "target": "approval"
            },
            {
              "guard": "codeIs unknown_outcome",
              "target": "unknown_outcome"
            },
            {
              "guard": "codeIs question",
              "target": "question"
            },
            {
              "guard": "codeIs result",
              "target": "result"
            },
            {
              "guard": "codeIs children",
              "target": "children"
            },
            {
              "target": "sleeping"
            }
          ]
        },
        "working": {
          "tags": [
            "starting",
            "executing"
          ],
          "on": {
            "hold": "held"
          },
          "always": {
            "guard": "not codeIs working",
            "target": "sorting"
          }
        },
        "held": {
          "tags": "held",
          "entry": "waitFor step",
          "exit": "waitFor",
          "on": {
            "go": "sorting"
          },
          "always": {
            "guard": "noneToStart",
            "target": "sorting"
          }
        },
        "approval": {
          "always": {
            "guard": "not codeIs approval",
            "target": "sorting"
          },
          "entry": "waitFor approval",
          "exit": "waitFor"
        },
        "unknown_outcome": {
          "always": {
            "guard": "not codeIs unknown_outcome",
            "target": "sorting"
          },
          "entry": "waitFor unknown_outcome",
          "exit": "waitFor"
        },
        "question": {
          "always": {
            "guard": "not codeIs question",
            "target": "sorting"
          },
          "entry": "waitFor question",
          "exit": "waitFor"
        },
        "result": {
          "always": {
            "guard": "not codeIs result",
            "target": "sorting"
          },
          "entry": "waitFor result",
          "exit": "waitFor"
        },
        "children": {
          "always": {
            "guard": "not codeIs children",
            "target": "sorting"
          },
          "entry": "waitFor child",
          "exit": "waitFor"
        },
        "sleeping": {
          "always": {
            "guard": "not codeIs sleeping",
            "target": "sorting"
          }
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
