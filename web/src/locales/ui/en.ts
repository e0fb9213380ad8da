export default {
  close: "Close",
};
