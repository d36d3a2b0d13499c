import { createTheme } from "@mantine/core";

const small = { defaultProps: { size: "xs" } };

export const theme = createTheme({
  fontFamily: "'Inter Variable', system-ui, sans-serif",
  fontSizes: { xs: "0.78rem", sm: "0.84rem", md: "0.875rem" },
  primaryColor: "teal",
  primaryShade: 9,
  defaultRadius: 6,
  respectReducedMotion: true,
  components: {
    Button: { defaultProps: { size: "xs", variant: "default" } },
    ActionIcon: { defaultProps: { variant: "subtle", color: "gray" } },
    TextInput: small,
    Textarea: small,
    NativeSelect: small,
    SegmentedControl: small,
    // The page itself never scrolls, and the lock would write a style without the nonce.
    Modal: {
      defaultProps: { lockScroll: false, centered: true, closeButtonProps: { "aria-label": "Close" } },
      styles: {
        title: { fontSize: "1rem", fontWeight: 620, lineHeight: 1.3 },
        content: { border: "1px solid var(--mantine-color-default-border)" },
      },
    },
  },
});
