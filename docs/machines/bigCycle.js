import { createMachine } from "xstate";

export const machine = createMachine({
  "id": "bigCycle",
  "initial": "pending",
  "states": {
    "pending": {
      "on": {
        "start": "running",
        "fail": {
          "target": "#bigCycle.failed",
          "actions": "noteReason"
        },
        "run.ended": {
          "target": "#bigCycle.failed",
          "actions": "noteReason"
        }
      }
    },
    "running": {
      "initial": "recall",
      "on": {
        "fail": {
          "target": "#bigCycle.failed",
          "actions": "noteReason"
        }
      },
      "states": {
        "recall": {
          "entry": "enter recall",
          "on": {
            "recall.done": "evaluate",
            "run.ended": {
              "target": "#bigCycle.failed",
              "actions": "noteReason"
            }
          }
        },
        "evaluate": {
          "entry": "enter evaluate",
          "on": {
            "evaluate.done": "propose",
            "run.ended": {
              "target": "#bigCycle.failed",
              "actions": "noteReason"
            }
          }
        },
        "propose": {
          "entry": "enter propose",
          "on": {
            "propose.done": "submit",
            "run.ended": {
              "target": "#bigCycle.failed",
              "actions": "noteReason"
            }
          }
        },
        "submit": {
          "entry": "enter submit",
          "on": {
            "submit.done": "#bigCycle.completed"
          }
        }
      }
    },
    "completed": {
      "type": "final",
      "entry": "enter"
    },
    "failed": {
      "type": "final"
    }
  }
});
