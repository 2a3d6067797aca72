<?xml version="1.0" encoding="UTF-8"?>
<!-- No mouse bindings: openbox's click-to-focus grab drops and moves very fast clicks. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <focus><focusNew>yes</focusNew></focus>
  <mouse></mouse>
  <theme><animateIconify>no</animateIconify></theme>
  <desktops><number>1</number></desktops>
</openbox_config>
