export * from "@zhoutian/core";
